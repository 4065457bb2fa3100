; Installs Ripplescope for one user. packaging/build gives VERSION, IMAGE, ICON and the file to write.
; /S is silent, /NOCACHE leaves out the start-up cache, and a last /D=FOLDER chooses the folder.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
Name Ripplescope

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ripplescope"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Ripplescope.exe"

InstallDir "$LOCALAPPDATA\Programs\Ripplescope"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Running ${LANG_ENGLISH} "Ripplescope is running. Close it first."
LangString Running ${LANG_SIMPCHINESE} "Ripplescope 正在运行，请先将其关闭。"
LangString Occupied ${LANG_ENGLISH} "$INSTDIR holds another program."
LangString Occupied ${LANG_SIMPCHINESE} "$INSTDIR 中已有其他程序。"
LangString Caching ${LANG_ENGLISH} "Preparing a faster start. This takes a minute or so."
LangString Caching ${LANG_SIMPCHINESE} "正在优化启动速度，大约需要一分钟。"

; Removes what an installer wrote, and nothing else: no jar of an older version may stay.
!macro RemoveProgram
  ${Do}
    ClearErrors
    ${If} ${FileExists} "$INSTDIR\runtime\bin\jli.dll"
      FileOpen $0 "$INSTDIR\runtime\bin\jli.dll" a
      FileClose $0
    ${EndIf}
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\app"
  RMDir /r "$INSTDIR\runtime"
  Delete "$INSTDIR\Ripplescope.exe"
  Delete "$INSTDIR\ripplescope.com"
!macroend

Section
  ${IfNot} ${FileExists} "$INSTDIR\Ripplescope.exe"
  ${AndIfNot} ${FileExists} "$INSTDIR\Uninstall Ripplescope.exe"
    ${If} ${FileExists} "$INSTDIR\app"
    ${OrIf} ${FileExists} "$INSTDIR\runtime"
      MessageBox MB_ICONSTOP "$(Occupied)" /SD IDOK
      Abort
    ${EndIf}
  ${EndIf}
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\Uninstall Ripplescope.exe"
  File /r "${IMAGE}/*"

  WriteRegStr HKCU "${KEY}" DisplayName Ripplescope
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\Ripplescope.exe"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall Ripplescope.exe"'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1

  ; Only Windows can make the cache. The program works without it, so a failure is passed over.
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /NOCACHE $1
  ${If} ${Errors}
    DetailPrint "$(Caching)"
    GetFullPathName /SHORT $0 "$INSTDIR"
    nsExec::Exec '"$0\runtime\bin\java.exe" "-Dripplescope.home=$0\app" -cp "$0\app\ripplescope.jar" \
      org.ripplescope.launch.StartupCache "$0\app\startup.jsa" "$0\app\packaging\jvm.options"'
    Pop $0
  ${EndIf}

  ; The shortcuts start in the user's folder, so that nothing of theirs lands in ours.
  SetOutPath "$PROFILE"
  CreateShortcut "$SMPROGRAMS\Ripplescope.lnk" "$INSTDIR\Ripplescope.exe"
  CreateShortcut "$SMPROGRAMS\Ripplescope Prompt.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Ripplescope.lnk"
  Delete "$SMPROGRAMS\Ripplescope Prompt.lnk"
  DeleteRegKey HKCU "${KEY}"
  Delete "$INSTDIR\Uninstall Ripplescope.exe"
  RMDir "$INSTDIR"
SectionEnd
