; Adds a second entry to the Start menu, for Lock only.
!macro customInstall
  CreateShortCut "$SMPROGRAMS\Playpen Lock only.lnk" "$INSTDIR\${APP_EXECUTABLE_FILENAME}" "--lock-only"
!macroend

!macro customUnInstall
  Delete "$SMPROGRAMS\Playpen Lock only.lnk"
!macroend
