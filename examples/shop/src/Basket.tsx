import {total,type Item} from './cart.js'
export const Basket=({items,onRemove}:{items:Item[],onRemove(sku:string):void})=>items.length===0?<p className='empty'>Your basket is empty.</p>:<section aria-label='Basket'>
<ul>{items.map(item=><li key={item.sku}>{item.quantity} × {item.title} <button type='button' onClick={()=>onRemove(item.sku)}>Remove</button></li>)}</ul>
<strong>Total: {total(items)}</strong></section>
