import * as all from "./opened_table.mjs";
export const changeOpened = () => (all.Opened.one = 6);
