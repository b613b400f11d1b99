export const demoAdminEmail = 'admin@demo.example'
export const demoAdminName = 'Amina Tazi'
