class TrieNode {
  children: { [letter: string]: TrieNode } = {};
  isWord: boolean = false;
}

class Trie {
  root = new TrieNode();

  add(word: string): Trie {
    let node = this.root;
    for (const letter of word) {
      if (!node.children[letter]) node.children[letter] = new TrieNode();
      node = node.children[letter];
    }
    node.isWord = true;
    return this;
  }

  complete(prefix: string): string[] {
    let node: TrieNode | undefined = this.root;
    for (let i = 0; node && i < prefix.length; i++) node = node.children[prefix.charAt(i)];
    const found: string[] = [];
    function walk(at: TrieNode, text: string) {
      if (at.isWord) found.push(text);
      for (const [letter, child] of Object.entries(at.children)) walk(child, text + letter);
    }
    if (node) walk(node, prefix);
    return found;
  }

  remove(word: string, node = this.root, depth = 0): boolean {
    if (depth === word.length) node.isWord = false;
    else if (
      word[depth] in node.children &&
      this.remove(word, node.children[word[depth]], depth + 1)
    )
      delete node.children[word[depth]];
    return !node.isWord && Object.keys(node.children).length === 0;
  }
}

const trie = new Trie().add("car").add("card").add("care").add("cat").add("dog");
console.log(trie.complete("car"), trie.complete("x"));
trie.remove("dog");
trie.remove("car");
console.log(trie.complete(""));
console.log(trie.root);
