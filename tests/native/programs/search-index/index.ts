export interface Document {
  id: number;
  body: string;
}

export class SearchIndex {
  private postings: Map<string, Map<Document, number>> = new Map();
  private total = 0;

  add(...documents: Document[]) {
    for (const doc of documents) {
      this.total++;
      for (const term of doc.body.split(" ")) {
        let counts = this.postings.get(term);
        if (!counts) this.postings.set(term, (counts = new Map()));
        counts.set(doc, (counts.get(doc) ?? 0) + 1);
      }
    }
  }

  search(query: string, limit = 2) {
    const scores = new Map<Document, number>();
    for (const term of query.split(" ")) {
      this.postings.get(term)?.forEach((count, doc, all) => {
        scores.set(doc, (scores.get(doc) ?? 0) + count * Math.log(this.total / all.size));
      });
    }
    return Array.from(scores.entries())
      .map(([{ id }, score]) => ({ id, score: +score.toFixed(3) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, limit);
  }
}
