<?php
require 'includes/start.php';

$search = isset($_GET['q']) ? $_GET['q'] : '';
$title = $lang['customers'];
include 'includes/header.php';
?>
<h1><?= $lang['customers'] ?></h1>
<form action="customers.php">
<p>Name contains: <input name="q" value="<?= h($search) ?>"> <input type="submit" value="Search"></p>
</form>
<table class="list">
<tr><th>Name</th><th>E-mail</th><th>Town</th></tr>
<?php
foreach (load_rows('customers') as $customer) {
    if ($search == '' || stripos($customer['name'], $search) !== false) {
        echo <<<ROW
<tr><td>{$customer['name']}</td><td>{$customer['email']}</td><td>{$customer['town']}</td></tr>
ROW;
    }
}
?>
</table>
<?php include 'includes/footer.php'; ?>
