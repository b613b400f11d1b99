import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url'

// Left alone, the library would fetch its code from a CDN.
void prepareZXingModule({ overrides: { locateFile: () => wasmUrl }, fireImmediately: true })

/** Only kinds with a check digit are read: the others can be seen in a striped cloth. */
export async function readBarcode(pixels: ImageData): Promise<string | null> {
  const found = await readBarcodes(pixels, {
    formats: ['EAN13', 'EAN8', 'UPCA', 'Code128'],
    maxNumberOfSymbols: 1,
    tryInvert: false,
    tryDownscale: false,
  })
  return found.find((barcode) => barcode.isValid)?.text ?? null
}
