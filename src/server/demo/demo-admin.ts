export const demoAdminEmail = 'admin@demo.example'
