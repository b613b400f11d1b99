import { type Synonyms, Vocabulary } from '../../../sheets/headings'
import type { ColumnKey, DialectRules } from './dialect'

const english: Synonyms<ColumnKey> = {
  id: 'id|hanout id',
  sku: 'sku|reference|ref|product code|item code|stock code|article number|item number|item no|part number|code',
  barcode: 'barcode|ean|ean13|gtin|upc|isbn',
  title: 'title|product title|product name|item name|name|product|item',
  description: 'description|product description|long description|details|short description',
  price: 'new price|price|current price|selling price|retail price|unit price|regular price|list price',
  salePrice: 'sale price|promo price|discounted price|discount price|special price|price after discount',
  // The last is the API's name for it, misspelling and all.
  compareAtPrice: 'price before discount|compare at price|old price|original price|was|priceAfterDescount',
  cost: 'cost|cost price|unit cost|purchase price|buying price|cost per item',
  // Not a bare `VAT`, which as often heads an amount.
  vatRate: 'vat rate|tax rate',
  quantity: 'new stock|new quantity|stock|quantity|qty|stock quantity|quantity in stock|inventory|on hand',
  status: 'status|active|published',
  category: 'category|categories|product category|department',
  subCategories: 'sub-categories|sub-category',
  brand: 'brand|brands|manufacturer|vendor',
  colors: 'colours|colors|colour|color',
  pictures: 'pictures|images|picture|image|image url|image urls|photos|photo',
  stamp: 'hanout stamp',
}

const french: Synonyms<ColumnKey> = {
  sku: 'ugs|réf article|réf produit|référence article|référence produit|code article|code produit',
  barcode: 'code-barres|code-barre|code à barres|code à barre|code ean',
  title: 'titre|nom du produit|désignation|libellé|nom|nom article|produit|intitulé|article',
  description: 'descriptif|description du produit',
  price:
    'nouveau prix|prix de vente ttc|prix ttc|prix de vente|prix de détail|prix|prix actuel|prix unitaire ttc|prix unitaire|prix public|pv ttc|pu ttc|pv|pu|tarif|prix normal|prix de vente ht|prix ht|pv ht|pu ht',
  salePrice: 'prix promo|prix promotionnel|prix soldé|prix remisé|prix après remise',
  compareAtPrice: 'prix avant remise|prix barré|ancien prix|prix initial',
  cost: 'coût|prix d’achat|prix d’achat ttc|prix d’achat ht|coût d’achat|prix de revient|pa',
  vatRate: 'taux de tva|taux tva',
  quantity:
    'nouveau stock|nouvelle quantité|quantité|qté|quantité en stock|qté en stock|stock disponible|stock actuel',
  status: 'statut|actif|publié',
  category: 'famille|rayon|catégorie',
  subCategories: 'sous-catégories|sous-catégorie|sous-famille',
  brand: 'marque|fabricant',
  colors: 'couleurs|couleur',
  pictures: 'lien image|url image|lien photo',
  stamp: 'empreinte hanout',
}

const arabic: Synonyms<ColumnKey> = {
  id: 'المعرف',
  sku: 'المرجع|رمز المنتج|كود المنتج|رقم المنتج|كود الصنف|رقم الصنف|الرمز|الكود',
  barcode: 'الباركود|الرمز الشريطي|الرمز العمودي',
  title: 'اسم المنتج|اسم المنتوج|اسم الصنف|الاسم|المنتج|المنتوج|العنوان|السلعة|البيان',
  description: 'الوصف|وصف المنتج|التفاصيل',
  price:
    'السعر الجديد|الثمن الجديد|سعر البيع|ثمن البيع|السعر|الثمن|السعر الحالي|سعر الوحدة|ثمن الوحدة|سعر المنتج',
  salePrice: 'سعر التخفيض|السعر المخفض|سعر العرض|السعر بعد الخصم|السعر بعد التخفيض|الثمن بعد التخفيض',
  compareAtPrice:
    'السعر قبل الخصم|السعر قبل التخفيض|الثمن قبل التخفيض|السعر القديم|الثمن القديم|السعر الأصلي',
  cost: 'التكلفة|الكلفة|سعر الشراء|ثمن الشراء|سعر التكلفة',
  vatRate: 'نسبة الضريبة|معدل الضريبة',
  quantity: 'المخزون|الكمية|الكمية المتوفرة|العدد',
  status: 'الحالة',
  category: 'الفئة|التصنيف|القسم',
  subCategories: 'الفئات الفرعية|الفئة الفرعية|التصنيف الفرعي',
  brand: 'العلامة التجارية|العلامة|الماركة',
  colors: 'الألوان|اللون',
  pictures: 'الصور|الصورة|رابط الصورة',
  stamp: 'بصمة hanout',
}

const synonyms = Object.fromEntries(
  (Object.keys(english) as ColumnKey[]).map((key) => [
    key,
    [english, french, arabic].flatMap((language) => language[key] ?? []).join('|'),
  ]),
)

/** A shop's own sheet. Hanout's export has the same headings, and is told by its stamps or its ids. */
export const own: DialectRules = {
  name: 'own',
  vocabulary: new Vocabulary<ColumnKey>(synonyms),
  recognises: () => true,
}
