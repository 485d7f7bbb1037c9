// Builds a prefix tree of generated words, then looks words up and completes prefixes.

class TrieNode {
  children = new Map<string, TrieNode>();
  count = 0;
}

class Trie {
  private root = new TrieNode();
  nodes = 1;

  insert(word: string): void {
    let node = this.root;
    for (const letter of word) {
      let child = node.children.get(letter);
      if (child === undefined) {
        child = new TrieNode();
        node.children.set(letter, child);
        this.nodes++;
      }
      node = child;
    }
    node.count++;
  }

  find(prefix: string): TrieNode | undefined {
    let node: TrieNode | undefined = this.root;
    for (let i = 0; i < prefix.length && node; i++) node = node.children.get(prefix[i]);
    return node;
  }

  complete(prefix: string, limit: number): string[] {
    const words: string[] = [];
    const collect = (node: TrieNode, text: string): void => {
      if (node.count > 0) words.push(text);
      for (const [letter, child] of node.children) {
        if (words.length >= limit) return;
        collect(child, text + letter);
      }
    };
    const start = this.find(prefix);
    if (start) collect(start, prefix);
    return words;
  }
}

const SYLLABLES = "a ba con de er fi go hu in jo ka li mo ne or pre qui ra st tion un ve".split(
  " ",
);
let seed = 2024;

function randomWord(longest: number): string {
  seed = (seed * 16807) % 2147483647;
  let word = "";
  for (let left = 1 + (seed % longest); left > 0; left--) {
    seed = (seed * 16807) % 2147483647;
    word += SYLLABLES[seed % SYLLABLES.length];
  }
  return word;
}

const trie = new Trie();
for (let i = 0; i < 100000; i++) trie.insert(randomWord(4));

let hits = 0;
for (let i = 0; i < 400000; i++) hits += trie.find(randomWord(5))?.count ?? 0;

let letters = 0;
for (let i = 0; i < 40000; i++) {
  for (const word of trie.complete(randomWord(2), 20)) letters += word.length;
}

console.log(`trie ${trie.nodes} ${hits} ${letters}`);
