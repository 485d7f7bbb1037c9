const ESCAPES: { [c: string]: string | undefined } = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };
const escapeHtml = (s: string) => Array.from(s, (c) => ESCAPES[c] || c).join("");

function inline(text: string): string {
  let html = escapeHtml(text);
  for (const [mark, tag] of [
    ["**", "strong"],
    ["*", "em"],
    ["`", "code"],
  ]) {
    while (html.split(mark).length > 2)
      html = html.replace(mark, `<${tag}>`).replace(mark, `</${tag}>`);
  }
  return html;
}

function render(markdown: string): string {
  const out: string[] = [];
  let inList = false;
  for (const raw of markdown.split("\n")) {
    const line = raw.trimEnd();
    const isItem = line.trimStart().startsWith("- ");
    if (isItem !== inList) out.push(isItem ? "<ul>" : "</ul>");
    inList = isItem;
    if (isItem) out.push(`  <li>${inline(line.trim().substring(2))}</li>`);
    else if (line[0] === "#") {
      const level = line.indexOf(" ");
      out.push(`<h${level}>${inline(line.slice(level + 1))}</h${level}>`);
    } else if (line) out.push(`<p>${inline(line)}</p>`);
  }
  return out.join("\n");
}

console.log(
  render("## Fish & *chips*  \n\nUse `a < b` **twice**, not 2*3.\n - salt\n - *vinegar*\n"),
);
