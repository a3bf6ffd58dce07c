-- Drives `flowc lsp` with Neovim's own client, and writes what it saw to seen.json.
local seen = {}
local id = vim.lsp.start_client({ cmd = { vim.env.FLOWC, "lsp" }, root_dir = vim.fn.getcwd(), flags = { debounce_text_changes = 0 } })
local client = vim.lsp.get_client_by_id(id)

local function open(file)
  vim.cmd("edit " .. file)
  vim.lsp.buf_attach_client(0, id)
  assert(vim.wait(30000, function() return client.initialized end), "the server did not start")
end

local function ask(method, text, more)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(text, "c") > 0, text)
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(), more or {})
  local reply = client.request_sync("textDocument/" .. method, params, 30000, 0)
  return reply.result or reply.err
end

local function findings(count)
  local function errors() return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) end
  assert(vim.wait(30000, function() return #errors() == count end), vim.inspect(errors()))
  return errors()
end

local function places(locations)
  return vim.tbl_map(function(each) return vim.fn.fnamemodify(each.uri, ":t") .. ":" .. each.range.start.line + 1 end, locations)
end

local ok, failure = pcall(function()
  vim.o.hidden = true
  open("data/flows.yml")
  vim.cmd("%s/call: finish/call: finsh/")
  local finding = findings(1)[1]
  seen.finding = { finding.code, finding.lnum + 1, finding.col + 1 }
  local line = { line = finding.lnum, character = 0 }
  local fixes = ask("codeAction", "finsh", { range = { start = line, ["end"] = line }, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(fixes[1].edit, client.offset_encoding)
  findings(0)

  seen.definition = places(ask("definition", "action_brew"))
  seen.hover = ask("hover", "slots.\\zssize").contents.value
  vim.fn.append(14, '      - {collect: [')
  vim.fn.append(14, "      - collect: s")
  findings(1)
  seen.completion = ask("completion", "collect: \\zss$")[1].label
  vim.cmd("15,16delete")
  findings(0)

  open("domain.yml")
  seen.references = places(ask("references", "One {\\zssize", { context = { includeDeclaration = false } }))
  vim.lsp.util.apply_workspace_edit(ask("rename", "One {\\zssize", { newName = "cup" }), client.offset_encoding)
  vim.cmd("wall")
end)
seen.failure = not ok and failure or nil
vim.fn.writefile({ vim.fn.json_encode(seen) }, "seen.json")
vim.cmd("qall!")
