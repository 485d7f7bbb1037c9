export const Opened = { one: 1 };
export const readOpened = () => Opened.one;
