# Türen unterscheidet man an den Adjektiven ihrer Beschreibung, etwa mit `öffne die grüne Tür`.
- id: gartentür
  description: Eine niedrige grüne Tür, in die Mauer eingelassen.
  locked: true
  key: schlüssel
