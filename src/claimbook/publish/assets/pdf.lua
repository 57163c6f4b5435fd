-- A paper's rendered pages as Typst, for the functions of pdf.typ. Its arguments are a JSON job and a file to write.

local job = pandoc.json.decode(assert(io.open(arg[1])):read("a"), false)

-- Text goes into string literals, where Typst reads no markup.
local function quoted(text)
  return '"' .. text:gsub('[\\"]', "\\%0"):gsub("[\n\r]", " ") .. '"'
end

local function inline(code) return pandoc.RawInline("typst", code) end
local function block(code) return pandoc.RawBlock("typst", code) end
local function around(call, content) return pandoc.Inlines({ inline("#" .. call .. "[") }) .. content .. { inline("];") } end
local function framed(call, content) return pandoc.Blocks({ block("#" .. call .. "[") }) .. content .. { block("]") } end
local function names(classes) return "(" .. table.concat(classes:map(function(name) return quoted(name) .. "," end)) .. ")" end

local function literals(inlines)
  local result, text = pandoc.Inlines({}), ""
  local function flush()
    if text ~= "" then result:insert(text == " " and pandoc.Space() or inline("#" .. quoted(text) .. ";")) end
    text = ""
  end
  for _, item in ipairs(inlines) do
    if item.t == "Str" then
      text = text .. item.text
    elseif item.t == "Space" or item.t == "SoftBreak" then
      text = text .. " "
    else
      flush()
      result:insert(item)
    end
  end
  flush()
  return result
end

-- A link's target as a path from the site's top.
local function resolved(page, target)
  local file, anchor = target:match("^([^#?]*)[^#]*#?(.*)$")
  if file == "" then return page, anchor end
  local parts = pandoc.List()
  for part in (pandoc.path.directory(page) .. "/" .. file):gmatch("[^/]+") do
    if part == ".." then parts:remove() elseif part ~= "." then parts:insert(part) end
  end
  return table.concat(parts, "/"), anchor
end

-- Pages share one list of references, and otherwise keep their anchors apart.
local function place(page, anchor)
  return anchor:match("^ref%-") and anchor or page .. "#" .. anchor
end

local function anchored(page, anchor) return "#anchor(" .. quoted(place(page, anchor)) .. ");" end

local references, places, chapters, run = {}, {}, {}, pandoc.Blocks({})

local gathered = pandoc.List({ "quarto-bibliography", "refs", "footnotes" }) -- their content goes elsewhere

-- The page of corrections has a section for each paper, and tables with a row that links to each.
local without_other_papers = {
  Div = function(div) return job.omitted[div.identifier] and {} or nil end,
  Table = function(tbl)
    for _, body in ipairs(tbl.bodies) do
      body.body = body.body:filter(function(row)
        local kept = true
        row.cells[1].contents:walk({ Link = function(link) kept = kept and not job.omitted[link.target:sub(2)] end })
        return kept
      end)
    end
    return tbl
  end,
}

local function read(given)
  local page, file = given.page, assert(io.open(given.file))
  local main = file:read("a"):match("<main.-</main>")
  file:close()
  local function part(pattern) return pandoc.utils.blocks_to_inlines(pandoc.read(main:match(pattern) or "", "html").blocks) end
  local title, subtitle = part('<h1 class="title">(.-)</h1>'), part('<p class="subtitle[^>]*>(.-)</p>')
  main = main:gsub('<header id="title%-block%-header".-</header>', ""):gsub("<form.-</form>", "")
  main = main:gsub("<summary>%s*(%d+ more departures)%s*</summary>.-</details>", "%1 are listed on the site.")
  main = main:gsub("<summary>.-</summary>", ""):gsub("</?details[^>]*>", "")
  local function note(element) places[place(page, element.identifier)] = true end
  places[place(page, "")] = true
  local body = pandoc.read(main, "html").blocks:walk(without_other_papers):walk({
    Header = note,
    Span = function(span) if span.identifier ~= "" then note(span) end end,
    Div = function(div)
      note(div)
      if div.classes:includes("run") then
        run = div.content
        return {}
      elseif div.classes:includes("csl-entry") then
        references[div.identifier] = div
      elseif div.classes:includes("on-screen") or gathered:includes(div.identifier) then
        return {}
      end
    end,
  })
  return { page = page, title = title, subtitle = subtitle, body = body, pictures = given.pictures }
end

local function cells(tbl)
  local parts, rows = pandoc.Blocks({}), pandoc.List(tbl.head.rows)
  local headed = #rows
  for _, body in ipairs(tbl.bodies) do rows:extend(body.head); rows:extend(body.body) end
  rows:extend(tbl.foot.rows)
  parts:insert(block(("#cells(%d, %d,"):format(#tbl.colspecs, headed)))
  for _, row in ipairs(rows) do
    for _, cell in ipairs(row.cells) do
      local call = ("table.cell(colspan: %d, rowspan: %d)["):format(cell.col_span, cell.row_span)
      parts:insert(pandoc.Plain({ inline(call) } .. pandoc.utils.blocks_to_inlines(cell.contents) .. { inline("],") }))
    end
  end
  return tbl.caption.long .. parts .. { block(")") }
end

local function typeset(page, blocks, pictures)
  local function picture(image)
    local file, alt = quoted(pictures[image.src]), quoted(pandoc.utils.stringify(image.caption))
    return inline(("#picture(%s, %s, %s);"):format(file, alt, tonumber(image.attributes.width) or "none"))
  end
  return blocks:walk({ Image = picture }):walk({ Inlines = literals }):walk({
    Span = function(span)
      local mark = inline(span.identifier ~= "" and anchored(page, span.identifier) or "")
      return around("styled(" .. names(span.classes) .. ")", span.content .. { mark })
    end,
    Link = function(link)
      if link.target:match("^%a[%w+.-]*:") then return around("link(" .. quoted(link.target) .. ")", link.content) end
      local target = place(resolved(page, link.target))
      return places[target] and around("link(label(" .. quoted(target) .. "))", link.content) or link.content
    end,
    Header = function(header)
      local call = ("heading(level: %d)"):format(math.max(header.level, 2))
      return pandoc.Plain(around(call, header.content .. { inline(header.identifier ~= "" and anchored(page, header.identifier) or "") }))
    end,
    Table = cells,
    DefinitionList = function(list)
      local parts = pandoc.Blocks({ block("#labelled(") })
      for _, item in ipairs(list.content) do
        local said = pandoc.utils.blocks_to_inlines(item[2][1] or {})
        parts:insert(pandoc.Plain({ inline("[") } .. item[1] .. { inline("], [") } .. said .. { inline("],") }))
      end
      return parts .. { block(")") }
    end,
    Div = function(div)
      local mark = div.identifier ~= "" and block(anchored(page, div.identifier))
      for _, name in ipairs({ "entry", "entry-head", "entry-foot", "says", "shows", "plate", "csl-entry" }) do
        if div.classes:includes(name) then
          local id = quoted(div.identifier)
          local call = name == "entry" and ("entry(%s, %s)"):format(id, names(div.classes)) or name
          return framed(call, pandoc.Blocks({ mark or nil }) .. div.content)
        end
      end
      return pandoc.Blocks({ mark or nil }) .. div.content
    end,
  })
end

for _, page in ipairs(job.pages) do table.insert(chapters, read(page)) end

local whole = pandoc.Blocks({ block(("#show: paper.with(%s, %s, ["):format(quoted(job.title), quoted(job.source))) })
whole = whole .. typeset("", run) .. { block("])") }
for _, chapter in ipairs(chapters) do
  local under = pandoc.Inlines({ inline("], [" .. anchored(chapter.page, "")) }) .. literals(chapter.subtitle)
  whole:insert(pandoc.Plain(pandoc.Inlines({ inline("#chapter([") }) .. literals(chapter.title) .. under .. { inline("])") }))
  whole:extend(typeset(chapter.page, chapter.body, chapter.pictures))
end

local cited = pandoc.List()
for _, reference in pairs(references) do cited:insert(reference) end
cited:sort(function(a, b) return pandoc.utils.stringify(a):lower() < pandoc.utils.stringify(b):lower() end)
if #cited > 0 then
  whole:insert(block("#chapter([References], [])"))
  whole:extend(typeset("", pandoc.Blocks(cited)))
end
assert(io.open(arg[2], "w")):write(job.style, pandoc.write(pandoc.Pandoc(whole), "typst", { wrap_text = "none" })):close()
