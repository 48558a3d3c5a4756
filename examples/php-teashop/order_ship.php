<?php
if (strlen($_POST['tracking']) > 13) {
    die('That tracking number is too long.');
}
header('Location: orders.php');
