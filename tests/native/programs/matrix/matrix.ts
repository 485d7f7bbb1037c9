export class Matrix {
  readonly data: Float64Array;

  constructor(
    readonly rows: number,
    readonly cols: number,
    fill: (r: number, c: number) => number = () => 0,
  ) {
    this.data = new Float64Array(rows * cols);
    for (let i = 0; i < this.data.length; i++) this.data[i] = fill(Math.floor(i / cols), i % cols);
  }

  static from(rows: number[][]) {
    return new Matrix(rows.length, rows[0].length, (r, c) => rows[r][c]);
  }
  static identity(n: number) {
    return new Matrix(n, n, (r, c) => +(r === c));
  }

  at(r: number, c: number) {
    return this.data[r * this.cols + c];
  }
  row(r: number) {
    return this.data.subarray(r * this.cols, (r + 1) * this.cols);
  }
  get transposed() {
    return new Matrix(this.cols, this.rows, (r, c) => this.at(c, r));
  }

  multiply(other: Matrix): Matrix {
    if (this.cols !== other.rows)
      throw new Error(`cannot multiply ${this.rows}x${this.cols} by ${other.rows}x${other.cols}`);
    return new Matrix(this.rows, other.cols, (r, c) =>
      this.row(r).reduce((sum, v, k) => sum + v * other.at(k, c), 0),
    );
  }

  pow(n: number): Matrix {
    if (n === 0) return Matrix.identity(this.rows);
    const half = this.multiply(this).pow(n >> 1);
    return n % 2 ? half.multiply(this) : half;
  }
}
