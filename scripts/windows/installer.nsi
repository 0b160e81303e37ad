; Installs for one user, so it needs no administrator. scripts/package-windows gives VERSION, OUT and INSTALLER.
; The user's data is elsewhere, under %APPDATA%, and neither installing nor uninstalling touches it.

Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; Large enough to see that the two programs are nearly the same.
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Triada"
!define CLASSES "Software\Classes"
!define OPEN_COMMAND '"$INSTDIR\triada.exe" --bank "%1"'

Name Triada
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Triada"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Triada ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Triada
VIAddVersionKey /LANG=0 FileDescription Triada
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Triada authors, MIT licence"

!define MUI_ICON "${OUT}/build/triada.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(ForYouAlone)"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-grey.bmp"
!define MUI_FINISHPAGE_TEXT "$(FirewallAdvice)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "$INSTDIR\triada.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language picks between them, and any third language gets the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

!macro Text name english spanish
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SPANISH} "${spanish}"
!macroend
!insertmacro Text ForYouAlone \
    "Triada is installed for you alone, and needs no administrator. Your progress and classes from an earlier version are kept." \
    "Triada se instala solo para este usuario y no necesita un administrador. Se conservan el progreso y las clases de una versión anterior."
!insertmacro Text FirewallAdvice \
    "Triada is in the Start menu.$\r$\n$\r$\nThe first time you open a class or a network game, Windows asks about its firewall. Allow Triada on private and public networks." \
    "Triada está en el menú Inicio.$\r$\n$\r$\nAl abrir la primera clase o partida en red, Windows preguntará por su firewall. Hay que permitir Triada en redes privadas y públicas."
!insertmacro Text DataStays \
    "The program will be removed. Your progress, classes, settings and question files stay." \
    "Se quitará el programa. Se conservan el progreso, las clases, los ajustes y los archivos de preguntas."
!insertmacro Text StillOpen "Triada is open. Close it, and try again." "Triada está abierto. Hay que cerrarlo para continuar."
!insertmacro Text TooOld "Triada needs Windows 10 or later." "Triada necesita Windows 10 o posterior."

; The kinds of bankNamePatterns() in services/banks/disk.cpp.
!macro ForEachBankKind action
    !insertmacro ${action} .apkg
    !insertmacro ${action} .colpkg
    !insertmacro ${action} .csv
    !insertmacro ${action} .docx
    !insertmacro ${action} .gift
    !insertmacro ${action} .h5p
    !insertmacro ${action} .json
    !insertmacro ${action} .kvtml
    !insertmacro ${action} .md
    !insertmacro ${action} .ods
    !insertmacro ${action} .odt
    !insertmacro ${action} .tsv
    !insertmacro ${action} .txt
    !insertmacro ${action} .xlsx
    !insertmacro ${action} .xml
!macroend

; Only an offer under "Open with": a double click on a spreadsheet still opens what it did.
!macro OfferToOpen extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" Triada.Bank ""
!macroend

!macro WithdrawOffer extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" Triada.Bank
!macroend

!macro AnnounceAssociations
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; A library that is in use cannot be opened for writing. Going on would leave half of one version and half of another.
!macro InsistThatItIsClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    ; As the program does, speak Spanish to those whose Windows is in Catalan, Basque or Galician.
    System::Call "kernel32::GetUserDefaultUILanguage() i .r0"
    IntOp $0 $0 & 0x3ff
    ${If} $0 = 0x03
    ${OrIf} $0 = 0x2d
    ${OrIf} $0 = 0x56
        StrCpy $LANGUAGE ${LANG_SPANISH}
    ${EndIf}
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro InsistThatItIsClosed
    SetOutPath "$INSTDIR"
    File /r "${OUT}/Triada/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Triada.lnk" "$INSTDIR\triada.exe"

    WriteRegStr HKCU "${CLASSES}\Triada.Bank\DefaultIcon" "" "$INSTDIR\triada.exe,0"
    WriteRegStr HKCU "${CLASSES}\Triada.Bank\shell\open\command" "" '${OPEN_COMMAND}'
    !insertmacro ForEachBankKind OfferToOpen
    !insertmacro AnnounceAssociations

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Triada
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\triada.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro InsistThatItIsClosed
    !include "${OUT}/remove-files.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Triada.lnk"

    !insertmacro ForEachBankKind WithdrawOffer
    DeleteRegKey HKCU "${CLASSES}\Triada.Bank"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceAssociations
SectionEnd
