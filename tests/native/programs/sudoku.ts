const puzzle = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const board: number[][] = [];
for (let r = 0; r < 9; r++)
  board.push(
    puzzle
      .substring(r * 9, r * 9 + 9)
      .split("")
      .map(Number),
  );

function allowed(row: number, col: number, digit: number): boolean {
  if (board[row].includes(digit) || board.some((line) => line[col] === digit)) return false;
  const top = row - (row % 3),
    left = col - (col % 3);
  return !board.slice(top, top + 3).some((line) => line.slice(left, left + 3).indexOf(digit) > -1);
}

var attempts = 0;
function solve(): boolean {
  var row = 0,
    col = 0;
  search: for (row = 0; row < 9; row++)
    for (col = 0; col < 9; col++) if (board[row][col] === 0) break search;
  if (row === 9) return true;
  for (var digit = 1; digit <= 9; digit++) {
    if (!allowed(row, col, digit)) continue;
    attempts++;
    board[row][col] = digit;
    if (solve()) return true;
  }
  board[row][col] = 0;
  return false;
}

console.log(solve(), attempts);
console.log(board);
