<?php
require dirname(__DIR__) . '/lang/english.php';

// The shop's records are text files, one row to a line.
function load_rows($table)
{
    $lines = file(dirname(__DIR__) . "/data/$table.txt", FILE_IGNORE_NEW_LINES);
    $columns = explode('|', array_shift($lines));
    return array_map(function ($line) use ($columns) {
        return array_combine($columns, explode('|', $line));
    }, $lines);
}

function find_row($table, $id)
{
    foreach (load_rows($table) as $row) {
        if ($row['id'] == $id) {
            return $row;
        }
    }
    return null;
}

function h($text)
{
    return htmlspecialchars((string) $text);
}

function text_row($label, $name, $value, $extra = '')
{
    echo '<tr><td class="label">' . $label . '</td>';
    echo '<td><input type="text" name="' . $name . '" value="' . h($value) . '" ' . $extra . '></td></tr>';
}
