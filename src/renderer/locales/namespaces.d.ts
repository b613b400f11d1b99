/** Makes a key that English lacks a compile error. A test holds French and Arabic to English. */
import 'i18next'

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: {
      office: typeof import('./en/office.json')
      orders: typeof import('./en/orders.json')
      calls: typeof import('./en/calls.json')
      customers: typeof import('./en/customers.json')
      today: typeof import('./en/today.json')
      orderForm: typeof import('./en/orderForm.json')
      papers: typeof import('./en/papers.json')
      printed: typeof import('./en/printed.json')
      products: typeof import('./en/products.json')
      coupons: typeof import('./en/coupons.json')
      couriers: typeof import('./en/couriers.json')
      activity: typeof import('./en/activity.json')
      backups: typeof import('./en/backups.json')
      bulk: typeof import('./en/bulk.json')
      reviews: typeof import('./en/reviews.json')
      settings: typeof import('./en/settings.json')
      staff: typeof import('./en/staff.json')
      sharing: typeof import('./en/sharing.json')
      taxonomy: typeof import('./en/taxonomy.json')
      productForm: typeof import('./en/productForm.json')
      recordForm: typeof import('./en/recordForm.json')
      sheet: typeof import('./en/sheet.json')
      pictures: typeof import('./en/pictures.json')
      photos: typeof import('./en/photos.json')
      import: typeof import('./en/import.json')
      sheets: typeof import('./en/sheets.json')
      warehouse: typeof import('./en/warehouse.json')
      welcome: typeof import('./en/welcome.json')
      preview: typeof import('./en/preview.json')
      shopper: typeof import('./en/shopper.json')
      storefront: typeof import('./en/storefront.json')
    }
  }
}
