import axios from 'axios'

/** Talks to the address it is given and no other: neither a redirect nor a proxy can carry a token away. */
export const directHttp = (baseURL: string) =>
  axios.create({ baseURL, adapter: 'http', allowAbsoluteUrls: false, maxRedirects: 0, proxy: false })
