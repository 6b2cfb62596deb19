import { createHash, createPrivateKey, X509Certificate } from 'node:crypto'
import { readFile } from 'node:fs/promises'

export const day = 24 * 60 * 60_000

/** Both in PEM. */
export interface Certificate {
  cert: string
  key: string
}

/** Gives the certificate that should be in use now. It is asked every few seconds. */
export type CertificateSource = () => Promise<Certificate>

function parsed<Content>(file: string, parse: () => Content): Content {
  try {
    return parse()
  } catch (cause) {
    throw new Error(`${file} cannot be read as PEM`, { cause })
  }
}

export function certificateInFiles(certFile: string, keyFile: string): CertificateSource {
  return async () => {
    const [cert, key] = await Promise.all([readFile(certFile, 'utf8'), readFile(keyFile, 'utf8')])
    const certificate = parsed(certFile, () => new X509Certificate(cert))
    // A renewal writes one file before the other.
    if (certificate.checkPrivateKey(parsed(keyFile, () => createPrivateKey(key)))) return { cert, key }
    throw new Error(`${keyFile} is not the key of ${certFile}`)
  }
}

/** A browser trusts a certificate by its hash only if it is ECDSA P-256 and valid for 14 days at most. */
export function pinOf({ cert }: Certificate): string | undefined {
  const { publicKey, validFrom, validTo, raw } = new X509Certificate(cert)
  const isShortLived = Date.parse(validTo) - Date.parse(validFrom) <= 14 * day
  if (!isShortLived || publicKey.asymmetricKeyDetails?.namedCurve !== 'prime256v1') return undefined
  return createHash('sha256').update(raw).digest('base64')
}
