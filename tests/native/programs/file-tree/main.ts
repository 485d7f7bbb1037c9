import { File, Folder } from "./nodes";
import { segments } from "./paths";

const root = new Folder("root");

function write(path: string, content?: string): File {
  const parts = segments(path);
  const name = parts.pop()!;
  let folder = root;
  for (const part of parts) {
    const child = folder.children.get(part) ?? folder.add(new Folder(part));
    if (!(child instanceof Folder)) throw new Error(`${child.path} is not a folder`);
    folder = child;
  }
  return folder.add(new File(name, content));
}

const notes = write("/home/./ana/notes.txt", "buy milk");
const hosts = write("etc//x/../hosts", "localhost");
write("home/empty");
hosts.parent!.add(notes.parent!);
console.log(root.lines().join("\n"), notes.path);
try {
  write("etc/hosts/more");
} catch (e) {
  console.log((e as Error).message);
}
