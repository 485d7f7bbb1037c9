import {css,html} from "lit"
export const styles=css`b{color:var(--accent)}`
export const badge=count=>html`<b   title="In the basket">${ count }</b>`
