import type { Letterhead } from '@shared/invoices'
import type { Settings } from '@shared/settings'

export function letterheadOf(settings: Settings): Letterhead {
  const { name, phone, legalName, legalForm, legalAddress } = settings
  const { ice, taxId, professionalTax, tradeRegister, cnss } = settings
  return {
    seller: {
      name,
      phone,
      legalName,
      legalForm,
      legalAddress,
      ice,
      taxId,
      professionalTax,
      tradeRegister,
      cnss,
    },
    logo: settings.logo,
    language: settings.paperLanguage,
  }
}
