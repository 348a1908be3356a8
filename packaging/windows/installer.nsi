; Installs for the current user alone, so it needs no administrator.
; makensis -DVERSION=1.2.3 -DFILES=folder -DOUTPUT=setup.exe installer.nsi
Target amd64-unicode
Name Spellmoot
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Spellmoot"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Spellmoot
VIAddVersionKey FileDescription "Spellmoot installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Free software under the MIT licence"

!define GAME "$INSTDIR\spellmoot.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Spellmoot"
!define EXTENSION "Software\Classes\.moot"
!define TYPE "Software\Classes\Spellmoot.Match"
InstallDirRegKey HKCU "${LISTING}" UninstallString ; an update goes where the last one went

!include MUI2.nsh
!define MUI_ICON ..\icons\spellmoot.ico
!define MUI_UNICON ..\icons\spellmoot.ico
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Spellmoot will be removed. Your matches and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro AnnounceFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    SetOutPath "$INSTDIR"
    File "${FILES}\spellmoot.exe" "${FILES}\LICENSES.txt"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Spellmoot.lnk" "${GAME}"

    WriteRegStr HKCU "${EXTENSION}" "" Spellmoot.Match
    WriteRegStr HKCU "${TYPE}" "" "Spellmoot match"
    WriteRegStr HKCU "${TYPE}\DefaultIcon" "" '"${GAME}",0'
    WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"${GAME}" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${LISTING}" DisplayName Spellmoot
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Removes only what was installed: the folder may hold other things, and matches live in $APPDATA.
Section Uninstall
    Delete "${GAME}"
    IfFileExists "${GAME}" 0 +3
        MessageBox MB_ICONSTOP "Close Spellmoot, then try again." /SD IDOK
        Abort
    Delete "$INSTDIR\LICENSES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Spellmoot.lnk"
    DeleteRegKey HKCU "${EXTENSION}"
    DeleteRegKey HKCU "${TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro AnnounceFileTypes
SectionEnd
