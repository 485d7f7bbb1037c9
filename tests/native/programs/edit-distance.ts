type Operation = "keep" | "insert" | "delete" | "replace";

function align(a: string, b: string): [number, Operation[]] {
  const d: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    d[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      d[i][j] =
        i === 0
          ? j
          : Math.min(
              d[i - 1][j] + 1,
              d[i][j - 1] + 1,
              d[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
            );
    }
  }
  const script: Operation[] = [];
  let i = a.length,
    j = b.length;
  while (i > 0 || j > 0) {
    if (i > 0 && d[i][j] === d[i - 1][j] + 1) {
      script.push("delete");
      i--;
    } else if (j > 0 && d[i][j] === d[i][j - 1] + 1) {
      script.push("insert");
      j--;
    } else script.push(a[--i] === b[--j] ? "keep" : "replace");
  }
  return [d[a.length][b.length], script.reverse()];
}

console.log(align("kitten", "sitting"));
console.log(align("", "ab"), align("naïve", "naive")[0]);
