export const staffPath = '/admin/staff'
export const ownAccountPath = '/admin/profile'
