import { SearchIndex } from ".";

const index = new SearchIndex();
index.add(
  ...["red fish blue fish", "one red boat", "blue sky over blue sea", "fish and boat"].map(
    (body, id) => ({ id, body }),
  ),
);
console.log(index.search("blue fish"), index.search("boat red", 5), index.search("whale"));
