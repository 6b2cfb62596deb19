/** On the network this is `_seatkeeper._tcp`. */
export const serviceType = 'seatkeeper'
