// Intl.Segmenter, for graphemes as in Unicode's UAX #29, but without its rules for prepended marks and for conjuncts.

class __Segmenter {
  constructor(_?: unknown, options?: { granularity?: string }) {
    if ((options?.granularity ?? "grapheme") !== "grapheme")
      silt_stop("RangeError: Intl.Segmenter supports only graphemes");
  }
  segment(given: unknown): Iterable<object> {
    const input = `${given}`;
    const grapheme =
      /\r\n|[\p{Cc}\p{Zl}\p{Zp}\xAD\u200B\u200E\u200F\u202A-\u202E\u2060-\u206F\uFEFF]|(?:\p{RI}{2}|\p{ExtPict}(?:[\p{M}\p{EMod}]*\u200D\p{ExtPict})*|[\u1100-\u115F]*[\u1160-\u11A7\uAC00-\uD7A3][\u1160-\u11FF]*|[\u1100-\u115F]+|[^])[\p{M}\p{EMod}\u0E33\u0EB3\u200C\u200D\uFF9E\uFF9F\u{E0020}-\u{E007F}]*/gu;
    let end = 0;
    const segments = (input.match(grapheme) ?? []).map((segment: string) => ({
      segment,
      index: (end += segment.length) - segment.length,
      input,
    }));
    return {
      [Symbol.iterator]: () => segments.values(),
      containing: (at = 0) =>
        at < input.length ? segments.findLast(({ index }: any) => index <= at) : undefined,
    };
  }
}

class __general_Intl {
  static get Segmenter(): unknown {
    return __Segmenter;
  }
}
