flows:
  find_file:
    description: Find where a file is
    requests: |
      find my CV
      Can you find the file called lease_final.pdf?
      where is the budget spreadsheet
      locate thesis_v7
      Which folder did I save the passport scan in?
      search the disk for anything named invoice
      I downloaded a form yesterday and it's vanished somewhere.
      find notes.txt
  open_file:
    description: Open a file
    requests: |
      open report.docx
      Please open the slides for Monday.
      can you open that file in Photoshop
      bring up the floor plan
      Launch accounts2025.xlsx.
      display the scan of my licence
      I need the contract on screen so I can read it.
      open readme
  copy_file:
    description: Copy a file
    requests: |
      copy taxes.pdf to the USB stick
      Make a copy of my essay.
      can you copy these three into Shared
      duplicate the template
      Clone config.ini onto the desktop.
      put a second one of logo.png in Marketing and keep the original
      I want the photo in both folders.
      duplicate this
  move_file:
    description: Move a file
    requests: |
      move the receipts into Expenses
      Please move draft3.doc from Downloads to Work.
      can you move this file up a level
      shift those videos over to the D drive
      Relocate scan04 to Medical.
      cut and paste the minutes into Committee
      The payslip is in the wrong folder, it belongs in Finance.
      move to Desktop
  rename_file:
    description: Rename a file
    requests: |
      rename IMG_4471 to graduation
      Can you rename this as Final Report?
      give the file a new name, quote_march
      call it Garden Plan instead
      Change "Untitled 2" to "Speech".
      retitle the pdf with today's date
      There's a typo in the filename, it should be Brochure.
      rename it
  delete_file:
    description: Delete a file
    requests: |
      delete setup.exe
      Please delete the old drafts in Novel.
      i want this file deleted
      trash the screenshot from Tuesday
      Get rid of temp_export.csv.
      send those two to the recycle bin
      I've no more use for the 2019 timetable.
      remove test.log
  recover_file:
    description: Recover a deleted file
    requests: |
      recover the deleted wedding photos
      Can you recover plan_b.docx?
      get back the file I deleted at lunch
      restore my essay from the recycle bin
      Undelete budget.xls.
      pull the map out of the trash
      I binned my dissertation by accident!
      undo deletion
  file_size:
    description: Tell the size of a file
    requests: |
      what size is holiday.mov
      Tell me the file size of the brochure.
      size of backup.img in gigabytes
      how big is this pdf
      How many MB is the presentation?
      how much room does scan12.tiff take up
      The upload limit is 10 meg and I'm not sure my portfolio is under it.
      video size
  file_modified:
    description: Tell when a file was last changed
    requests: |
      when was the rota last changed
      What's the last modified date on prices.csv?
      tell me when this file changed
      when did I last edit chapter 4
      How recently was the policy saved?
      has notes.md been touched since Friday
      I can't tell if this quote was updated this year or last.
      modified date
  file_owner:
    description: Tell who owns a file
    requests: |
      who owns forecast.xlsx
      Who is the owner of this document?
      show the owner for run.sh
      whose file is agenda_old
      Which user does the log belong to?
      is handbook.pdf under my account or Deepa's
      There's a strange spreadsheet on the shared drive and I want to know whose it is.
      owner?
  explain_extension:
    description: Explain what a file extension is
    requests: |
      what is the .heic extension
      Explain what a .dll is.
      what does the extension odt stand for
      what kind of file is a DWG
      What's a .torrent?
      what sort of format is webp
      Someone sent me something ending in .pages and I've never heard of it.
      .iso meaning
  zip_files:
    description: Zip files up
    requests: |
      zip up the Photos folder
      Can you zip these five documents?
      make a zip of the project
      compress the scans into one archive
      Bundle the logs as a tar.gz.
      pack everything in Drafts together
      The portal only accepts one archive and I have twelve files.
      zip these
  unzip_files:
    description: Unzip an archive
    requests: |
      unzip fonts.zip
      Please unzip the archive from Lucy into Documents.
      can you unpack this archive
      extract drivers.rar
      Decompress data.tar.gz here.
      get the pictures out of that 7z
      The course materials came all squashed in a zip and I need them loose.
      extract all
  new_folder:
    description: Create a folder
    requests: |
      create a folder called Insurance
      New folder on the desktop, please.
      can you make a folder for 2026 inside Taxes
      add a directory named assets
      Set up a subdirectory under Clients for Novak.
      mkdir experiments
      I've nowhere to keep the school letters, they need a place of their own.
      new folder
  list_folder:
    description: List what is in a folder
    requests: |
      list what's in Downloads
      What's in the Projects folder?
      give me a list of the files on the USB stick
      show the contents of Archive
      What have I got under Pictures/2022?
      ls my home directory
      I've forgotten what I keep in Misc.
      Desktop contents
  convert_to_pdf:
    description: Convert a file to PDF
    requests: |
      convert my CV to PDF
      Can you turn letter.docx into a PDF?
      i need a pdf version of the slides
      export this as pdf
      Save the scan in Acrobat format.
      make poster.png a portable document
      They won't accept Word, only PDF, and mine is Word.
      to pdf
unserved: |
  share the budget with Mark
  Put a password on this folder.
  scan setup.exe for viruses
  how many pages is the report
  Print the boarding pass.
  format the USB stick
  compare draft2 with draft3
  don't move anything, I know where it all is
  My desktop is such a mess.
  no, keep the name as it is
