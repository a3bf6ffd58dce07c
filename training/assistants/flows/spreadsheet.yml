flows:
  explain_function:
    description: Explain what a function does
    requests: |
      what does the VLOOKUP function do
      Explain SUMPRODUCT.
      can you explain the OFFSET function simply
      what's IFERROR for
      How does INDEX work?
      what arguments does XLOOKUP take
      A colleague used INDIRECT everywhere and I've never met it.
      COUNTIF?
  explain_error:
    description: Explain an error code
    requests: |
      what does the #REF error mean
      Explain the error in D14.
      why am I getting an error code #NAME?
      what's #DIV/0
      Why does the cell say #SPILL?
      what causes a circular reference warning
      Half my column has turned into #N/A and I don't understand.
      #VALUE!
  keyboard_shortcut:
    description: Give a keyboard shortcut
    requests: |
      what's the shortcut for paste values
      Is there a keyboard shortcut to switch sheets?
      shortcut for today's date on a mac
      which keys jump to the last row
      What do I press for a line break inside a cell?
      key combo to select a whole column
      I'm sick of using the mouse for fill down, there must be a key.
      autosum hotkey
  sum_range:
    description: Add up a range
    requests: |
      add up column C
      Can you add up B2 to B40?
      sum the range E5:E90
      what's the total of the Amount column
      How much do the March sales come to altogether?
      tot up the hours
      I need one grand figure for all these expenses.
      total Revenue
  average_range:
    description: Average a range
    requests: |
      average column F
      What's the average of D2:D31?
      please work out the average price
      mean of the test marks
      What does a typical order come to, on the mean?
      give me the mean across row 8
      The boss wants the per-day mean for these visitor numbers.
      avg Age
  max_in_range:
    description: Find the highest value in a range
    requests: |
      what's the highest value in column G
      Find the highest score.
      highest number in B2:B200 please
      what's the biggest order we had
      Give me the maximum of Temperature.
      top figure under Donations
      I need to know what the rainfall readings peaked at.
      max Price
  count_rows:
    description: Count the rows
    requests: |
      count the rows in this sheet
      How many rows have data?
      give me a row count for Orders
      how many entries are there
      What's the number of records in the Members tab?
      how many lines long is this table
      The export should have 5,000 records and I need to check.
      row count
  sort_data:
    description: Sort by a column
    requests: |
      sort by surname
      Sort column D from largest to smallest.
      can you sort this on date, newest first
      put the products in alphabetical order
      Arrange the runners by finish time.
      order everything by postcode
      The dates are all jumbled and I want them in sequence.
      sort A-Z
  filter_data:
    description: Filter the rows
    requests: |
      filter to just the unpaid invoices
      Filter rows where Region is North.
      can you add a filter for amounts over 500
      only show the ones from 2024
      Narrow it down to Sam's customers.
      hide every line that isn't marked urgent
      There are 3,000 orders here and I only care about the Canadian ones.
      filter by status
  remove_duplicates:
    description: Remove duplicate rows
    requests: |
      remove the duplicates
      Delete duplicate rows based on email.
      can you take out duplicated order numbers
      dedupe the customer table
      Keep only one of each name.
      strip out repeated entries
      I pasted the data twice and now everyone's in there double.
      dedupe
  insert_column:
    description: Insert a column
    requests: |
      insert a column after B
      Add a new column called Notes.
      can you insert two columns before Total
      put a blank field between Name and Phone
      Squeeze in an extra one to the left of F.
      make room for a VAT heading next to Net
      There's nowhere to type the middle names, I need another column.
      new column
  delete_column:
    description: Delete a column
    requests: |
      delete column H
      Please remove the Fax column.
      can you delete columns J through M
      drop the Comments field
      Get rid of C altogether.
      take out Middle Name and everything under it
      Nobody uses the Pager column and it can go.
      delete col E
  freeze_header:
    description: Freeze the header row
    requests: |
      freeze the header row
      Can you freeze row 1?
      freeze the top two rows on Sales
      pin the headings
      Keep the titles visible as I scroll.
      make the top line stay put
      By row 200 I can't see what each column is any more.
      freeze panes
  make_chart:
    description: Make a chart
    requests: |
      make a chart of sales by month
      Can I have a pie chart of spending?
      chart A1 to C13 as bars
      plot weight against date
      Draw a line graph of visitors.
      visualise the survey answers
      These numbers need to be a picture for tomorrow's meeting.
      scatter plot
  make_pivot:
    description: Make a pivot table
    requests: |
      make a pivot table of orders by rep
      Can you pivot this with Region down the side?
      i need a pivot on the Transactions tab
      cross-tabulate product and quarter
      Build a summary grid of department against grade.
      crosstab gender by answer
      Finance wants this as a PivotTable and I've never built one.
      pivot it
  format_currency:
    description: Format cells as currency
    requests: |
      format column E as currency
      Change B2:B20 to currency format in euros.
      can you format these cells as dollars
      put pound signs on the prices
      Show the costs as money with two decimals.
      display the fees with a yen symbol
      The totals say 1250.5 and they should look like $1,250.50.
      currency format
unserved: |
  make the headings bold
  What's the lowest value in column G?
  merge A1 and B1
  protect this sheet with a password
  Export it as CSV.
  who edited this cell last
  rename the tab to Q3
  don't sort it, the order matters
  That chart looks good.
  leave the duplicates in, they're deliberate
