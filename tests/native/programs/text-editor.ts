interface Command {
  label: string;
  apply(text: string): string;
  revert(text: string): string;
}

class Insert implements Command {
  label = "insert";
  constructor(
    private at: number,
    private piece: string,
  ) {}
  apply(text: string) {
    return text.slice(0, this.at) + this.piece + text.slice(this.at);
  }
  revert(text: string) {
    return text.slice(0, this.at) + text.slice(this.at + this.piece.length);
  }
}

class Erase implements Command {
  private removed = "";
  label = "erase";
  constructor(
    private from: number,
    private to?: number,
  ) {}
  apply(text: string) {
    this.removed = text.slice(this.from, this.to);
    return new Insert(this.from, this.removed).revert(text);
  }
  revert(text: string) {
    return new Insert(this.from, this.removed).apply(text);
  }
}

class Editor {
  #text = "";
  #done: Command[] = [];
  #undone: Command[] = [];

  get text() {
    return this.#text;
  }
  set text(value: string) {
    this.run(new Erase(0));
    this.run(new Insert(0, value));
  }

  run(command: Command) {
    this.#undone.length = 0;
    this.#perform(command);
  }
  #perform(command: Command) {
    this.#text = command.apply(this.#text);
    this.#done.push(command);
  }

  undo() {
    const command = this.#done.pop();
    if (command) {
      this.#text = command.revert(this.#text);
      this.#undone.push(command);
    }
    return command?.label;
  }

  redo() {
    this.#undone.length && this.#perform(this.#undone.pop()!);
  }
}

const editor = new Editor();
editor.text = "hello world";
editor.run(new Erase(0, 6));
editor.text += "!";
console.log(editor.text, editor.undo(), editor.undo(), editor.undo(), editor.text);
editor.redo();
console.log(editor.text, editor);
