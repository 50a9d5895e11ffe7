const subtotal = Number(maestro.copiedText.replace('$', ''))
output.total = (subtotal * (1 - RATE)).toFixed(2)
