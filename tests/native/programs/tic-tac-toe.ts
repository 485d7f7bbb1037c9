type Player = "X" | "O";
type Board = (Player | null)[];

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];
const other = (p: Player): Player => (p === "X" ? "O" : "X");

function winner(board: Board): Player | "draw" | undefined {
  for (const [a, b, c] of LINES)
    if (board[a] && board[a] === board[b] && board[a] === board[c]) return board[a]!;
  if (!board.includes(null)) return "draw";
}

function negamax(
  board: Board,
  player: Player,
  alpha = -Infinity,
  beta = Infinity,
): { score: number; move?: number } {
  const result = winner(board);
  if (result) return { score: result === "draw" ? 0 : result === player ? 1 : -1 };
  let move;
  for (let i = 0; i < 9 && alpha < beta; i++) {
    if (board[i] !== null) continue;
    board[i] = player;
    const score = -negamax(board, other(player), -beta, -alpha).score;
    board[i] = null;
    if (score > alpha) {
      alpha = score;
      move = i;
    }
  }
  return { score: alpha, move };
}

const board: Board = Array(9).fill(null);
for (let turn: Player = "X"; !winner(board); turn = other(turn)) {
  const best = negamax(board, turn);
  console.log(turn, best);
  board[best.move!] = turn;
}
console.log(board, winner(board));
