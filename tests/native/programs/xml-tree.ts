interface XmlElement {
  tag: string;
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
}

function parseXml(source: string): XmlElement {
  const stack: XmlElement[] = [{ tag: "#document", attributes: {}, children: [] }];
  for (const chunk of source.split("<").slice(1)) {
    const [inside, text] = chunk.split(">");
    if (inside[0] === "/") {
      const closed = stack.pop()!;
      if (closed.tag !== inside.slice(1)) throw Error(`<${closed.tag}> closed by <${inside}>`);
    } else {
      const [tag, ...pairs] = inside.replace("/", "").trim().split(" ");
      const element: XmlElement = { tag, attributes: {}, children: [] };
      for (const [name, value] of pairs.map((pair) => pair.split("=")))
        element.attributes[name] = value.slice(1, -1);
      stack[stack.length - 1].children.push(element);
      if (!inside.endsWith("/")) stack.push(element);
    }
    if (text.trim()) stack[stack.length - 1].children.push(text);
  }
  return stack[0].children[0] as XmlElement;
}

const textOf = (node: XmlElement | string): string =>
  typeof node === "string" ? node : node.children.map(textOf).join("");

const page = parseXml(`<p id="a" data-x="1">It's <b>very <i>deep</i></b><br /> here</p>`);
console.log(page);
console.log(textOf(page), JSON.stringify(page.children[1]));
try {
  parseXml("<a><b></a>");
} catch (e) {
  console.log("" + e);
}
