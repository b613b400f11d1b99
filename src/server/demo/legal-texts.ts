import type { LegalTexts } from '@shared/settings'

const paragraphs = (...texts: string[]): string => texts.join('\n\n')

export const demoLegalTexts: LegalTexts = {
  terms: {
    en: paragraphs(
      'These terms are made up for a demo shop. Nothing is sold or delivered here.',
      'Prices are in dirhams and include VAT. The delivery fee depends on your city, and is shown before you order.',
      'You pay in cash on delivery, or by card. We phone you to confirm each order before it leaves.',
      'You may return an unused product in its box within 7 days of receiving it.',
    ),
    fr: paragraphs(
      'Ces conditions sont inventées pour une boutique de démonstration. Rien n’y est vendu ni livré.',
      'Les prix sont en dirhams, TVA comprise. Les frais de livraison dépendent de votre ville et s’affichent avant la commande.',
      'Vous payez en espèces à la livraison ou par carte. Nous vous appelons pour confirmer chaque commande avant son départ.',
      'Vous pouvez retourner un produit non utilisé, dans son emballage, dans les 7 jours qui suivent sa réception.',
    ),
    ar: paragraphs(
      'هذه شروط افتراضية لمتجر تجريبي. لا يتم هنا أي بيع أو توصيل.',
      'الأسعار بالدرهم وتشمل الضريبة على القيمة المضافة. تختلف رسوم التوصيل حسب مدينتك، وتظهر قبل إتمام الطلب.',
      'يمكنك الدفع نقدًا عند الاستلام أو بالبطاقة. نتصل بك لتأكيد كل طلب قبل شحنه.',
      'يمكنك إرجاع أي منتج غير مستعمل في علبته خلال 7 أيام من استلامه.',
    ),
  },
  privacy: {
    en: paragraphs(
      'This policy is made up for a demo shop. Please do not enter real personal details.',
      'We keep your name, e-mail, phone number and address to handle your orders. The courier gets only what the delivery needs.',
      'One cookie keeps you signed in. Phone us to see, correct or erase what we hold about you.',
    ),
    fr: paragraphs(
      'Cette politique est inventée pour une boutique de démonstration. N’y saisissez pas de vraies données personnelles.',
      'Nous conservons votre nom, votre e-mail, votre téléphone et votre adresse pour traiter vos commandes. Le livreur ne reçoit que le nécessaire.',
      'Un seul cookie garde votre session ouverte. Appelez-nous pour consulter, corriger ou effacer vos données.',
    ),
    ar: paragraphs(
      'هذه سياسة افتراضية لمتجر تجريبي. يُرجى عدم إدخال بيانات شخصية حقيقية.',
      'نحتفظ باسمك وبريدك الإلكتروني ورقم هاتفك وعنوانك لمعالجة طلباتك. لا يحصل عامل التوصيل إلا على ما يلزمه.',
      'نستعمل ملف تعريف ارتباط واحدًا لإبقائك متصلًا. اتصل بنا للاطلاع على بياناتك أو تصحيحها أو حذفها.',
    ),
  },
}
