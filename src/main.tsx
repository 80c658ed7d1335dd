document.title = 'Fretboard';
