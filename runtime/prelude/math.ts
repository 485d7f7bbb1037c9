declare function __c_floor(x: number): number;
declare function __c_ceil(x: number): number;
declare function __c_trunc(x: number): number;
declare function __c_sqrt(x: number): number;
declare function __c_fabs(x: number): number;
declare function silt_math_round(x: number): number;
declare function silt_math_fround(x: number): number;
declare function silt_math_sin(x: number): number;
declare function silt_math_cos(x: number): number;
declare function silt_math_tan(x: number): number;
declare function silt_math_asin(x: number): number;
declare function silt_math_acos(x: number): number;
declare function silt_math_atan(x: number): number;
declare function silt_math_sinh(x: number): number;
declare function silt_math_cosh(x: number): number;
declare function silt_math_tanh(x: number): number;
declare function silt_math_asinh(x: number): number;
declare function silt_math_acosh(x: number): number;
declare function silt_math_atanh(x: number): number;
declare function silt_math_exp(x: number): number;
declare function silt_math_expm1(x: number): number;
declare function silt_math_log(x: number): number;
declare function silt_math_log2(x: number): number;
declare function silt_math_log10(x: number): number;
declare function silt_math_log1p(x: number): number;
declare function silt_math_cbrt(x: number): number;
declare function silt_math_atan2(y: number, x: number): number;
declare function silt_math_max(a: number, b: number): number;
declare function silt_math_min(a: number, b: number): number;
declare function silt_math_imul(a: int, b: int): int;
declare function silt_math_clz32(n: int): size;
declare function silt_math_random(): number;

declare function silt_floor_divide(a: number, b: number): number;

function __floorDivide(a: number, b: number): number {
  return silt_floor_divide(a, b);
}

class Math {
  static get PI(): number {
    return 3.141592653589793;
  }
  static get E(): number {
    return 2.718281828459045;
  }
  static get LN2(): number {
    return 0.6931471805599453;
  }
  static get LN10(): number {
    return 2.302585092994046;
  }
  static get LOG2E(): number {
    return 1.4426950408889634;
  }
  static get LOG10E(): number {
    return 0.4342944819032518;
  }
  static get SQRT2(): number {
    return 1.4142135623730951;
  }
  static get SQRT1_2(): number {
    return 0.7071067811865476;
  }

  static abs(x: number): number {
    return __c_fabs(x);
  }
  static floor(x: number): number {
    return __c_floor(x);
  }
  static ceil(x: number): number {
    return __c_ceil(x);
  }
  static trunc(x: number): number {
    return __c_trunc(x);
  }
  static sqrt(x: number): number {
    return __c_sqrt(x);
  }
  static round(x: number): number {
    return silt_math_round(x);
  }
  static fround(x: number): number {
    return silt_math_fround(x);
  }
  static sin(x: number): number {
    return silt_math_sin(x);
  }
  static cos(x: number): number {
    return silt_math_cos(x);
  }
  static tan(x: number): number {
    return silt_math_tan(x);
  }
  static asin(x: number): number {
    return silt_math_asin(x);
  }
  static acos(x: number): number {
    return silt_math_acos(x);
  }
  static atan(x: number): number {
    return silt_math_atan(x);
  }
  static sinh(x: number): number {
    return silt_math_sinh(x);
  }
  static cosh(x: number): number {
    return silt_math_cosh(x);
  }
  static tanh(x: number): number {
    return silt_math_tanh(x);
  }
  static asinh(x: number): number {
    return silt_math_asinh(x);
  }
  static acosh(x: number): number {
    return silt_math_acosh(x);
  }
  static atanh(x: number): number {
    return silt_math_atanh(x);
  }
  static exp(x: number): number {
    return silt_math_exp(x);
  }
  static expm1(x: number): number {
    return silt_math_expm1(x);
  }
  static log(x: number): number {
    return silt_math_log(x);
  }
  static log2(x: number): number {
    return silt_math_log2(x);
  }
  static log10(x: number): number {
    return silt_math_log10(x);
  }
  static log1p(x: number): number {
    return silt_math_log1p(x);
  }
  static cbrt(x: number): number {
    return silt_math_cbrt(x);
  }
  static atan2(y: number, x: number): number {
    return silt_math_atan2(y, x);
  }
  static pow(base: number, exponent: number): number {
    return base ** exponent;
  }
  static sign(x: number): number {
    return x > 0 ? 1 : x < 0 ? -1 : +x;
  }
  static imul(a: number, b: number): number {
    return silt_math_imul(a | 0, b | 0);
  }
  static clz32(n: number): number {
    return silt_math_clz32(n | 0);
  }
  static random(): number {
    return silt_math_random();
  }

  static max(...numbers: number[]): number {
    let largest = -Infinity;
    for (const x of numbers) largest = silt_math_max(largest, x);
    return largest;
  }
  static max$2(a: number, b: number): number {
    return silt_math_max(a, b);
  }
  static max$3(a: number, b: number, c: number): number {
    return silt_math_max(silt_math_max(a, b), c);
  }
  static min(...numbers: number[]): number {
    let least = Infinity;
    for (const x of numbers) least = silt_math_min(least, x);
    return least;
  }
  static min$2(a: number, b: number): number {
    return silt_math_min(a, b);
  }
  static min$3(a: number, b: number, c: number): number {
    return silt_math_min(silt_math_min(a, b), c);
  }
  // Sums scaled squares with Kahan's compensation, which decides the last bit.
  static hypot(...numbers: number[]): number {
    let largest = 0;
    for (const x of numbers) {
      if (Math.abs(x) === Infinity) return Infinity;
      largest = Math.max(largest, Math.abs(x));
    }
    if (largest === 0) return 0;
    let sum = 0;
    let lost = 0;
    for (const x of numbers) {
      const term = (x / largest) * (x / largest) - lost;
      lost = sum + term - sum - term;
      sum += term;
    }
    return Math.sqrt(sum) * largest;
  }
}
