"""Spreadsheets for the tests, each written by a library for its format."""

import io
from datetime import date

import openpyxl
import xlwt
from odf import opendocument, table, text


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(sheets, *, hidden=(), stray=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        if stray:
            sheet.cell(*stray, "x")
    return saved(book)


def xls(sheets, *, stray=None):
    book = xlwt.Workbook()
    as_date, as_is = xlwt.easyxf(num_format_str="DD.MM.YYYY"), xlwt.easyxf()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for down, row in enumerate(rows):
            for across, value in enumerate(row):
                sheet.write(down, across, value, as_date if isinstance(value, date) else as_is)
        if stray:
            sheet.write(stray[0] - 1, stray[1] - 1, "x")
    return saved(book)


def ods(sheets, *, stray=None):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        sheet = table.Table(name=name)
        for row in rows:
            sheet.addElement(_ods_row(map(_ods_cell, row or [None])))
        if stray:
            sheet.addElement(
                _ods_row([_ods_cell(None)], numberrowsrepeated=stray[0] - 1 - len(rows))
            )
            gap = table.TableCell(numbercolumnsrepeated=stray[1] - 1)
            sheet.addElement(_ods_row([gap, _ods_cell("x")]))
        book.spreadsheet.addElement(sheet)
    return saved(book)


def _ods_row(cells, **attributes):
    row = table.TableRow(**attributes)
    for cell in cells:
        row.addElement(cell)
    return row


def _ods_cell(value):
    if value is None:
        return table.TableCell()
    if isinstance(value, date):
        return table.TableCell(valuetype="date", datevalue=value.isoformat())
    if isinstance(value, int):
        return table.TableCell(valuetype="float", value=value)
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell
