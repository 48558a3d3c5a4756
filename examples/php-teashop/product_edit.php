<?php
require 'includes/start.php';

$product = find_row('products', isset($_GET['id']) ? $_GET['id'] : 0);
$error = '';
if ($_SERVER['REQUEST_METHOD'] == 'POST') {
    if (trim($_POST['name']) == '') {
        $error = 'Give the tea a name.';
    } elseif (!is_numeric($_POST['price'])) {
        $error = 'The price must be a number.';
    } else {
        header('Location: products.php?saved=1');
        exit;
    }
}
$title = 'Edit a tea';
include 'includes/header.php';
?>
<h1>Edit a tea</h1>
<?php if ($error != '') echo "<div class=\"error\" role=\"alert\">$error</div>"; ?>
<form method="post" action="product_edit.php">
<table>
<?php
text_row('Name:', 'name', $product['name'] ?? '', 'maxlength="40"');
text_row('Price per tin:', 'price', $product['price'] ?? '', 'size="8"');
text_row('Tins in stock:', 'stock', $product['stock'] ?? '', 'size="8"');
?>
<tr><td class="label">Kind:</td><td><select name="kind">
<?php foreach (array('Black', 'Green', 'Herbal') as $kind) echo "<option>$kind</option>"; ?>
</select></td></tr>
<tr><td class="label">Tasting notes:</td><td><textarea name="notes" rows="3" cols="40"></textarea></td></tr>
<tr><td></td><td><label><input type="checkbox" name="listed" checked> Show in the shop</label></td></tr>
</table>
<p><input type="submit" value="<?php echo TEXT_SAVE; ?>"> <a class="button" href="products.php"><?php echo TEXT_CANCEL; ?></a></p>
</form>
<?php include 'includes/footer.php'; ?>
