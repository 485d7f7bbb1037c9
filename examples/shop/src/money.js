const euros=new Intl.NumberFormat('de-DE',{style:'currency',currency:'EUR',maximumFractionDigits:2})
export const formatPrice=cents=>euros.format(cents/100)
