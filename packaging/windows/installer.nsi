; Installs Dama for the present user, with no need of an administrator. shipping/windows.py gives the definitions.
Target amd64-unicode ; as the app is, and so that a Wine with no 32-bit half runs it
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID ${COMPRESSOR}

!include FileFunc.nsh
!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Dama"
!define FILE_TYPE "Dama.Game"
!define OLDEST_BUILD 17763 ; Windows 10 version 1809, the oldest that Qt supports

Name "Dama"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Dama"
BrandingText "Dama ${VERSION}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "Dama"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "Dama Setup"
VIAddVersionKey /LANG=0 "LegalCopyright" "See the folder licences"

!ifdef PYTHON
  !finalize 'cd "${PACKAGING}" && "${PYTHON}" -m shipping.windows "%1"' = 0
  !uninstfinalize 'cd "${PACKAGING}" && "${PYTHON}" -m shipping.windows "%1"' = 0
!endif

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Dama.exe"
; NSIS's own Turkish is misspelt on these pages.
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "$(Removing)"
!define MUI_PAGE_HEADER_SUBTEXT "$(GamesStay)"
!define MUI_INSTFILESPAGE_FINISHHEADER_TEXT "$(Removed)"
!define MUI_INSTFILESPAGE_FINISHHEADER_SUBTEXT "$(GamesStay)"
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language is chosen, or else the first. The Turkish and Arabic lines below are model-written.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Turkish"
!insertmacro MUI_LANGUAGE "Arabic"
LangString Welcome ${LANG_ENGLISH} "Dama will be installed for you alone. Click Install to begin."
LangString Welcome ${LANG_TURKISH} "Dama yalnızca sizin için kurulacak. Başlamak için Kur düğmesine basın."
LangString Welcome ${LANG_ARABIC} "سيُثبَّت برنامج الدامة لك وحدك. اضغط زر التنصيب للبدء."
LangString Installed ${LANG_ENGLISH} "Dama is installed. You will find it in the Start menu."
LangString Installed ${LANG_TURKISH} "Dama kuruldu. Başlat menüsünde bulabilirsiniz."
LangString Installed ${LANG_ARABIC} "تم تثبيت برنامج الدامة. تجده في قائمة ابدأ."
LangString GamesStay ${LANG_ENGLISH} "Your games and settings stay on this computer."
LangString GamesStay ${LANG_TURKISH} "Oyunlarınız ve ayarlarınız silinmez."
LangString GamesStay ${LANG_ARABIC} "تبقى مبارياتك وإعداداتك على هذا الحاسوب."
LangString Removing ${LANG_ENGLISH} "Removing Dama"
LangString Removing ${LANG_TURKISH} "Dama kaldırılıyor"
LangString Removing ${LANG_ARABIC} "جارٍ إزالة برنامج الدامة"
LangString Removed ${LANG_ENGLISH} "Dama is removed"
LangString Removed ${LANG_TURKISH} "Dama kaldırıldı"
LangString Removed ${LANG_ARABIC} "تمت إزالة برنامج الدامة"
LangString Game ${LANG_ENGLISH} "Draughts game"
LangString Game ${LANG_TURKISH} "Dama oyunu"
LangString Game ${LANG_ARABIC} "مباراة دامة"
LangString Running ${LANG_ENGLISH} "Dama is running. Close it, then try again."
LangString Running ${LANG_TURKISH} "Dama çalışıyor. Kapatıp yeniden deneyin."
LangString Running ${LANG_ARABIC} "برنامج الدامة قيد التشغيل. أغلقه ثم أعد المحاولة."
LangString TooOld ${LANG_ENGLISH} "Dama needs Windows 10 (version 1809 or later) or Windows 11. Please update Windows, then try again."
LangString TooOld ${LANG_TURKISH} "Dama için Windows 10 (sürüm 1809 veya üstü) ya da Windows 11 gerekir. Lütfen Windows'u güncelleyip yeniden deneyin."
LangString TooOld ${LANG_ARABIC} "يتطلب برنامج الدامة Windows 10 (الإصدار 1809 أو أحدث) أو Windows 11. يُرجى تحديث Windows ثم إعادة المحاولة."

; Only what an installer put there. The player's games are elsewhere, and stay.
!macro RemoveProgram
  ${Do}
    Delete "$INSTDIR\Dama.exe"
    ${IfNot} ${FileExists} "$INSTDIR\Dama.exe"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  ${If} ${FileExists} "$INSTDIR\Dama.exe"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Dama.lnk" "$INSTDIR\Dama.exe"

  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Game)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\Dama.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\Dama.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\.pdn\OpenWithProgids" "${FILE_TYPE}" ""
  ; Paint.NET uses .pdn too. A program that has the extension keeps it, and Dama is under "Open with".
  ReadRegStr $0 HKCR ".pdn" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\.pdn" "" "${FILE_TYPE}"
  ${EndIf}
  ${NotifyShell_AssocChanged}

  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" "EstimatedSize" $0
  WriteRegStr HKCU "${LISTING}" "DisplayName" "Dama"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\Dama.exe"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Dama.lnk"
  RMDir /r "$LOCALAPPDATA\Dama\Cache" ; the endgame tables, which the app unpacks again
  RMDir "$LOCALAPPDATA\Dama"

  ReadRegStr $0 HKCU "${CLASSES}\.pdn" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.pdn" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\.pdn\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.pdn\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.pdn"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  ${NotifyShell_AssocChanged}
SectionEnd
