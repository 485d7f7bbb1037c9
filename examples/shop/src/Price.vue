<script setup lang="ts">
defineProps<{amount:number}>()
</script>
<template><b :class="{free:amount===0}">{{amount.toFixed( 2 )}}</b></template>
