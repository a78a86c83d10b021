import { encode } from 'uqr';

/** An SVG path on a square grid of `size`, which includes the clear border that scanners need. */
export interface QrCode {
  size: number;
  path: string;
}

/** `M` survives a crease or a poor print, and `L` is the smallest. */
export function qrCode(text: string, ecc: 'L' | 'M'): QrCode {
  const { size, data } = encode(text, { border: 4, ecc });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return { size, path };
}
