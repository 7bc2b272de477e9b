; Installs Nudge for one user, which needs no administrator. cmake/ship.sh defines VERSION, the
; folder of FILES, their REMOVAL as lines of this language, the ICON and the OUTPUT.
Target amd64-unicode
ManifestDPIAware true
SetCompressor /SOLID lzma
RequestExecutionLevel user
!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Nudge.Levels"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Nudge"
!define OPEN_COMMAND '"$INSTDIR\nudge.exe" "%1"'

Name "Nudge"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Nudge"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Nudge ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Nudge"
VIAddVersionKey FileDescription "Nudge installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Nudge authors, under the MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\nudge.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Nudge will be removed. Your progress, levels and skins stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro ForEachEnding action
  !insertmacro ${action} .sok
  !insertmacro ${action} .xsb
  !insertmacro ${action} .hsb
  !insertmacro ${action} .tsb
  !insertmacro ${action} .osb
  !insertmacro ${action} .slc
!macroend

; Nudge joins "Open with", and opens on a double click only where no other program does.
!macro Offer ending
  ReadRegStr $0 HKCR "${ending}" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\${ending}" "" "${FILE_TYPE}"
  ${EndIf}
  WriteRegStr HKCU "${CLASSES}\${ending}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend

!macro Withdraw ending
  ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${ending}" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\${ending}\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ending}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ending}"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

; Windows does not let go of a program that is running.
!macro RemoveProgram
  ${Do}
    ClearErrors
    Delete "$INSTDIR\nudge.exe"
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Close Nudge first." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section "Nudge"
  SectionIn RO
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Nudge.lnk" "$INSTDIR\nudge.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Nudge"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\nudge.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Nudge authors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section "Open level files (.sok, .xsb, .slc)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Sokoban levels"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\nudge.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '${OPEN_COMMAND}'
  !insertmacro ForEachEnding Offer
  !insertmacro AnnounceFileTypes
SectionEnd

Section /o "Shortcut on the desktop"
  CreateShortcut "$DESKTOP\Nudge.lnk" "$INSTDIR\nudge.exe"
SectionEnd

; It removes just what was installed, by name, so whatever the player has put there stays.
Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  !include "${REMOVAL}"
  Delete "$SMPROGRAMS\Nudge.lnk"
  Delete "$DESKTOP\Nudge.lnk"
  !insertmacro ForEachEnding Withdraw
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd
