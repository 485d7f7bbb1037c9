import {formatPrice} from './money.js'
export interface Item {sku:string,title:string,cents:number,quantity:number,tags?:readonly string[]}
export type Discount={kind:'percent',percent:number}|{kind:'fixed',cents:number}|{kind:'free-shipping'}

// Sale items are never discounted twice.
export function total(items:Item[],discount?:Discount):string{
    const cents=items.filter(item=>item.quantity>0).map(item=>item.cents*item.quantity).reduce((sum,price)=>sum+price,0)
    const onSale=items.some(({tags})=>tags?.includes('sale'))
    if(!discount||onSale) return formatPrice(cents)
    return formatPrice(discount.kind==='percent'?cents*(1-discount.percent/100):discount.kind==='fixed'?Math.max(0,cents-discount.cents):cents)
}
