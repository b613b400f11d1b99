import axios from 'axios'

/** Counted after decompression. A broken or hostile server must not fill this computer's memory. */
const answerBytesMax = 64 * 1024 * 1024

/** Talks to the address it is given and no other: neither a redirect nor a proxy can carry a token away. */
export const directHttp = (baseURL: string, headers?: Record<string, string>) =>
  axios.create({
    baseURL,
    headers,
    adapter: 'http',
    allowAbsoluteUrls: false,
    maxRedirects: 0,
    proxy: false,
    maxContentLength: answerBytesMax,
  })
