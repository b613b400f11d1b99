import { theme, type ThemeConfig } from 'antd'

/** Ant Design declares its CSS variables under this class. office.html wears it, so every stylesheet can use them. */
const variablesClass = 'hanout'

const light = {
  colorPrimary: '#17634a',
  colorPrimaryBg: '#e9f2ed',
  colorPrimaryBgHover: '#dcebe3',
  colorPrimaryBorder: '#4f9279',
  colorLink: '#17634a',
  colorSuccess: '#1f7a52',
  colorSuccessBg: '#e3f2e8',
  colorSuccessText: '#175c3e',
  colorWarning: '#b26a00',
  colorWarningBg: '#fcf0d9',
  colorWarningText: '#7d4a00',
  colorError: '#bf3527',
  colorErrorBg: '#fbe9e6',
  colorErrorText: '#a32b1f',
  colorInfo: '#2b62a3',
  colorInfoBg: '#e7eff9',
  colorInfoText: '#22518a',
  colorTextBase: '#1f1b16',
  colorText: '#28241f',
  colorTextSecondary: '#5d574e',
  colorTextTertiary: '#6b655b',
  colorTextPlaceholder: '#757066',
  colorBgLayout: '#f5f3ef',
  colorBgContainer: '#ffffff',
  colorBgElevated: '#ffffff',
  colorBgMask: 'rgba(40, 33, 24, 0.28)',
  colorBorder: '#d9d4cb',
  colorBorderSecondary: '#ebe8e2',
  boxShadowSecondary: '0 0 0 1px rgba(40, 33, 24, 0.08), 0 8px 24px rgba(40, 33, 24, 0.14)',
}

const dark: typeof light = {
  colorPrimary: '#5cc79d',
  colorPrimaryBg: '#1f3029',
  colorPrimaryBgHover: '#253c32',
  colorPrimaryBorder: '#3f8569',
  colorLink: '#6fd6ad',
  colorSuccess: '#5cc78c',
  colorSuccessBg: '#1e3327',
  colorSuccessText: '#84d6a6',
  colorWarning: '#e8a93f',
  colorWarningBg: '#3a2e17',
  colorWarningText: '#edc074',
  colorError: '#ff9082',
  colorErrorBg: '#3d2320',
  colorErrorText: '#f5a094',
  colorInfo: '#7db1f0',
  colorInfoBg: '#202d3d',
  colorInfoText: '#9cc3f2',
  colorTextBase: '#f7f3ec',
  colorText: '#ebe7e0',
  colorTextSecondary: '#b5afa4',
  colorTextTertiary: '#a39d92',
  colorTextPlaceholder: '#969086',
  colorBgLayout: '#161513',
  colorBgContainer: '#1e1d1a',
  colorBgElevated: '#272522',
  colorBgMask: 'rgba(0, 0, 0, 0.55)',
  colorBorder: '#433f39',
  colorBorderSecondary: '#302e2a',
  // A shadow alone cannot part a pop-up from a dark page.
  boxShadowSecondary: '0 0 0 1px #433f39, 0 8px 24px rgba(0, 0, 0, 0.5)',
}

export function officeTheme({ isDark, isStill }: { isDark: boolean; isStill: boolean }): ThemeConfig {
  const colors = isDark ? dark : light
  const onAccent = isDark ? '#10201a' : '#ffffff'
  return {
    algorithm: isDark ? theme.darkAlgorithm : theme.defaultAlgorithm,
    cssVar: { key: variablesClass },
    hashed: false,
    // Its ready-made stylesheet is used, since working the styles out takes a tenth of a launch.
    zeroRuntime: true,
    token: {
      ...colors,
      colorTextDescription: colors.colorTextTertiary,
      boxShadow: colors.boxShadowSecondary,
      colorIcon: colors.colorTextTertiary,
      fontFamily: "'Inter Variable', 'Noto Sans Arabic Variable', system-ui, sans-serif",
      fontSize: 13,
      fontSizeSM: 12,
      borderRadius: 6,
      lineWidthFocus: 2,
      motion: !isStill,
      motionUnit: 0.06,
    },
    components: {
      Button: {
        fontWeight: 500,
        primaryColor: onAccent,
        dangerColor: onAccent,
        primaryShadow: 'none',
        dangerShadow: 'none',
        defaultShadow: 'none',
      },
      Calendar: { colorTextLightSolid: onAccent, colorTextDisabled: colors.colorTextPlaceholder },
      Checkbox: { colorWhite: onAccent, colorBorder: colors.colorTextPlaceholder },
      Form: { itemMarginBottom: 16, verticalLabelPadding: '0 0 4px' },
      Segmented: { trackBg: colors.colorBorderSecondary, itemSelectedBg: isDark ? '#4a463f' : '#ffffff' },
      Select: { colorTextQuaternary: colors.colorTextTertiary, fontSizeIcon: 10 },
      Notification: { width: 360 },
    },
  }
}
