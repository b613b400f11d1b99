/** The headings and status words that couriers use. Staff correct the rest, and that is remembered. */
import type { Meaning, StatementField } from '@shared/parcels'
import { wordsOf } from '@shared/text'
import { Vocabulary } from '../../sheets/headings'

export const headings = new Vocabulary<StatementField>({
  tracking:
    'code suivi|numero suivi|n suivi|no suivi|tracking|tracking number|tracking code|tracking no|tracking id|code envoi|n envoi|code colis|n colis|numero colis|suivi|awb|waybill|colis|code|رقم التتبع|كود التتبع|رمز التتبع|رقم الشحنة',
  order:
    'n commande|numero commande|no commande|ref commande|commande|order|order number|order no|order id|reference|ref|رقم الطلب|الطلب',
  status: 'statut|status|etat|statut livraison|statut colis|delivery status|situation|الحالة|الوضعية',
  day: 'date livraison|delivery date|delivered on|livre le|date|date statut|jour|day|تاريخ التسليم|التاريخ',
  cash: 'montant encaisse|encaisse|collected|cash collected|amount collected|crbt|montant crbt|cod|cod amount|contre remboursement|montant|amount|cash|prix|price|المبلغ المحصل|المبلغ|الثمن',
  fee: 'frais|frais livraison|fee|fees|delivery fee|delivery fees|shipping fee|tarif|commission|frais port|رسوم التوصيل|مصاريف التوصيل|الرسوم|المصاريف',
  returnFee: 'frais retour|frais refus|return fee|refusal fee|رسوم الإرجاع',
  net: 'net|net a payer|montant net|net amount|a verser|net paid|total net|الصافي|المبلغ الصافي',
})

const usualWords: Record<Meaning, string> = {
  delivered:
    'livré|livrée|livrés|delivered|payé|payée|paid|encaissé|livré payé|livré et payé|facturé|تم التسليم|تم التوصيل|مسلم|مدفوع',
  unpaid: 'livré non payé|livré non facturé|delivered unpaid|delivered not paid',
  refused: 'refusé|refusée|refus|refused|rejected|مرفوض|تم الرفض',
  returned: 'retourné|retournée|retour|returned|return|rto|retour expéditeur|مرتجع|مرجع|تم الإرجاع',
  pending:
    'en cours|en transit|en attente|expédié|ramassé|reporté|programmé|injoignable|pas de réponse|mise en distribution|en cours de livraison|in transit|pending|shipped|postponed|out for delivery|قيد التوصيل|مؤجل',
}

/** Whole words only: `non livré` must never pass for `livré`. */
export const meaningsByWord = new Map(
  Object.entries(usualWords).flatMap(([meaning, words]) =>
    words.split('|').map((word) => [wordsOf(word), meaning as Meaning] as const),
  ),
)
