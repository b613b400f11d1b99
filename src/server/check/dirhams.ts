export const dirhams = (centimes: number): string => `${(centimes / 100).toFixed(2)} DH`
